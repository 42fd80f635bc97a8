import { asciiLowerCase } from "./text.js";
import type { EventTable, Subscription } from "./thread/protocol.js";

export function channelOf(event: EventTable): string | undefined {
  return (event.message ?? event).channel;
}

/** Whether the event passes every filter. One that does not apply to it never matches. */
export function matches(subscription: Subscription, event: EventTable): boolean {
  const { channel, emoji, user, thread } = subscription;
  const message = event.message ?? event;
  return (
    subscription.event === event.event &&
    (channel === undefined || channel === message.channel) &&
    (emoji === undefined || emoji === event.emoji) &&
    (user === undefined || user === (event.username && asciiLowerCase(event.username))) &&
    (thread === undefined ||
      (message.id !== undefined && thread === (message.thread_id !== undefined)))
  );
}

/** The text that a `pattern` filter searches, if the event has any. */
export function patternSubject(event: EventTable): string | undefined {
  return event.value ?? (event.message ?? event).text;
}
