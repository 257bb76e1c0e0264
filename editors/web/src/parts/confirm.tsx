import { signal } from "@preact/signals";
import { Dialog } from "./Dialog";

const question = signal<{
  title: string;
  detail: string;
  label: string;
  answer: (isYes: boolean) => void;
} | null>(null);

/** Asks before something is lost. */
export function confirm(title: string, detail: string, label: string): Promise<boolean> {
  return new Promise((answer) => {
    question.value = { title, detail, label, answer };
  });
}

export function Confirmation() {
  if (!question.value) return null;
  const { title, detail, label, answer } = question.value;
  const close = () => {
    answer(false);
    question.value = null;
  };
  return (
    <Dialog title={title} action={{ label, run: () => answer(true) }} onClose={close}>
      <p>{detail}</p>
    </Dialog>
  );
}
