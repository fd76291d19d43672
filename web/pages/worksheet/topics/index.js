// Each topic that a worksheet can set, by the name that links give it.
import { ask } from "../../../engine/queries.js";
import { shapeTopic, squareTopic } from "./figure.js";

/** @type {(subject: import("./topic.js").Subject) => Promise<import("./topic.js").Topic | undefined>} */
export async function topicFor(subject) {
  const { topic, size } = subject;
  if (["square", "algebra", "products"].includes(topic)) return squareTopic(subject);
  if (topic === "fake") return (await import("./fake.js")).fakeTopic(size);
  if (topic === "tree") return (await import("./tree.js")).treeTopic(size);
  const { drawings } = await ask("drawing.shapes", {});
  const drawing = drawings.find((each) => each.shape === topic && each.size === size);
  return drawing && shapeTopic(drawing, subject.kind);
}
