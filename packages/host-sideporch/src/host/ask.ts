import { limits } from "../limits.js";
import type { Reply, Trigger } from "../thread/protocol.js";
import { within } from "../within.js";
import type { Automation } from "./automation.js";

/** Queues a job and waits for its reply until the deadline. After that, it is not started. */
export function ask(
  automation: Automation,
  job: Trigger,
  deadline = Date.now() + limits.waitMs,
): Promise<Reply | "off" | "full" | "late"> {
  const reply = new Promise<Reply | "off" | "full">((resolve) => {
    const onReply = (given: Reply | undefined): void => resolve(given ?? "off");
    if (!automation.isOpen) resolve("off");
    else if (!automation.offer({ job: { ...job, deadline }, onReply })) resolve("full");
  });
  return within(deadline - Date.now(), reply, "late");
}
