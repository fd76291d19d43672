/** The masthead's sections. Each opens its first page. */
export const SECTIONS = [
  {
    name: "squares",
    pages: ["tiles", "complete", "check", "build", "worksheet", "birthday", "atlas"],
  },
  { name: "coins", pages: ["coins", "weights"] },
  { name: "learn", pages: ["learn"] },
  { name: "code", pages: ["code"] },
];
