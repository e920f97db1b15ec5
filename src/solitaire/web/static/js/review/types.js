/**
 * @typedef {object} Review
 * @property {"won" | "lost" | "unwinnable" | "left_winnable" | "unknown"} outcome
 * @property {string} summary
 * @property {number} draw
 * @property {string[]} cards
 * @property {string[]} moves
 * @property {number | null} fatal
 * @property {string | null} better
 * @property {string | null} better_text
 * @property {string[]} line
 * @property {string[]} line_texts
 * @property {number | null} line_from
 * @property {number | null} winnable_until
 * @property {number | null} lost_from
 */

export {};
