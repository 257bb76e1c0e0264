/** The large parts that the build puts at the end of the page, each gzipped and in base64. */

export type Part = "worker" | "wasm" | "stdlib" | "libraries" | "package" | "engine" | "licences";

export async function packed(part: Part): Promise<string> {
  if (document.readyState === "loading") {
    await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  }
  const text = document.getElementById(`part-${part}`)?.textContent;
  if (!text) throw new Error("This copy of the page is cut short. Download it again.");
  return text;
}

export async function unpacked(base64: string, type = ""): Promise<Response> {
  const { body } = await fetch(`data:;base64,${base64}`);
  const bytes = body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(bytes, { headers: { "Content-Type": type } });
}
