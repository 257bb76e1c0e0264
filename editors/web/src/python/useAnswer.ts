import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../parts/messages";
import { type Call, checker, type Gives, type Takes } from "./client";

interface Answer<Value> {
  value?: Value;
  error?: string;
  /** While it is, the value is that of the earlier arguments. */
  isWaiting: boolean;
}

/** The checker's answer to a call, which is made again whenever its arguments change. */
export function useAnswer<Name extends Call>(name: Name, takes: Takes<Name>): Answer<Gives<Name>> {
  const question = JSON.stringify(takes);
  const [answer, setAnswer] = useState<{ question?: string; value?: Gives<Name>; error?: string }>(
    {},
  );
  useEffect(() => {
    let isWanted = true;
    checker.call(name, JSON.parse(question)).then(
      (value) => isWanted && setAnswer({ question, value }),
      (error) => isWanted && setAnswer({ question, error: messageOf(error) }),
    );
    return () => {
      isWanted = false;
    };
  }, [name, question]);
  return { value: answer.value, error: answer.error, isWaiting: answer.question !== question };
}
