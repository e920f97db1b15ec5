// The shapes that the server sends; see docs/programmers/http.md. Nothing loads this file.
// It is written from the Python definitions, by: python -m tests.play.page_types

/**
 * @typedef {object} DealRequest
 * @property {string | null} [level]
 * @property {RulesRequest | null} [rules]
 * @property {string | number | string[] | null} [deal]
 * @property {string | null} [text]
 * @property {boolean} [winnable]
 * @property {string | null} [grade]
 * @property {boolean} [daily]
 * @property {string | null} [day]
 * @property {string | null} [from_game]
 * @property {number | null} [at_move]
 * @property {string | null} [challenge]
 * @property {string | null} [nickname]
 * @property {string | null} [ends]
 */

/**
 * @typedef {object} View
 * @property {string} level
 * @property {Rules} rules
 * @property {number} draw
 * @property {number} stock
 * @property {string[]} waste
 * @property {Record<string, number>} foundations
 * @property {Column[]} tableau
 * @property {string[]} moves
 * @property {Record<string, string>} obvious
 * @property {string[]} safe
 * @property {number | null} recycles_left
 * @property {number | null} undos_left
 * @property {number} move_count
 * @property {boolean} can_undo
 * @property {boolean} can_redo
 * @property {boolean} can_finish
 * @property {boolean} stuck
 * @property {string} id
 * @property {number} version
 * @property {"playing" | "paused" | "won" | "quit"} status
 * @property {boolean} started
 * @property {boolean} clock_running
 * @property {number} seconds
 * @property {number} idle_seconds
 * @property {number} score
 * @property {Record<string, number>} breakdown
 * @property {ClockCost | null} clock_cost
 * @property {number} recycle_cost
 * @property {FinishCost | null} finish_cost
 * @property {number | null} bankroll
 * @property {"ranked" | "daily" | "guest" | "unranked" | "practice"} standing
 * @property {Counts} counts
 * @property {boolean} ranked
 * @property {boolean} daily_ranked
 * @property {boolean} practice
 * @property {string | null} unranked_reason
 * @property {boolean} winnable
 * @property {"gentle" | "tricky" | "brutal" | null} grade
 * @property {boolean} daily
 * @property {string | null} day
 * @property {string | null} challenge
 * @property {boolean} hints_allowed
 * @property {number} hints
 * @property {number} undos
 * @property {string[]} played
 * @property {Hint | null} hint
 * @property {Result | null} result
 * @property {View | null} [previous]
 */

/**
 * @typedef {object} Unfinished
 * @property {View[]} games
 * @property {string | null} current
 */

/**
 * @typedef {object} Link
 * @property {string} url
 * @property {string} code
 * @property {View} game
 */

/**
 * @typedef {object} Review
 * @property {LedgerView | null} ledger
 * @property {number | null} accuracy
 * @property {HabitView[]} habits
 * @property {number[] | null} chances
 * @property {Mistake[]} mistakes
 * @property {number | null} luck
 * @property {Turn[]} turns
 * @property {Par | null} par
 * @property {string | null} headline
 * @property {string | null} par_text
 * @property {string} note
 * @property {boolean} pending
 * @property {"win" | "loss" | "unknown"} deal
 * @property {number | null} fatal
 * @property {string | null} better
 * @property {string[]} line
 * @property {"won" | "lost" | "unwinnable" | "left_winnable" | "unknown"} outcome
 * @property {string} summary
 * @property {string} level
 * @property {number} draw
 * @property {string[]} cards
 * @property {Start} start
 * @property {string[]} moves
 * @property {number | null} winnable_until
 * @property {number | null} lost_from
 * @property {number | null} line_from
 * @property {string | null} fatal_text
 * @property {string | null} better_text
 * @property {string[]} texts
 * @property {string[]} actions
 * @property {string[]} line_texts
 */

/**
 * @typedef {object} BestLines
 * @property {BestLine | null} shortest
 * @property {BestLine | null} richest
 * @property {boolean} from_middle
 */

/**
 * @typedef {object} Judgement
 * @property {"good" | "worse" | "go_on"} mark
 * @property {number} chance
 * @property {string} text
 * @property {string[]} moves
 */

/**
 * @typedef {object} Analysis
 * @property {number} chance
 * @property {Plan[]} options
 * @property {string[]} moves
 * @property {SeenTable} table
 */

/**
 * @typedef {object} PuzzleRecord
 * @property {number} player_rating
 * @property {boolean} provisional
 * @property {number} tried
 * @property {number} solved
 */

/**
 * @typedef {object} PuzzleView
 * @property {string} id
 * @property {string} table
 * @property {SeenTable} layout
 * @property {string[]} moves
 * @property {Rules} rules
 * @property {"took_place" | "wrong_column" | "emptied_column" | "wrong_king" | "home_too_soon" | "waste_too_soon" | "missed_shift" | "drew_past" | "spoilt_pass"} theme
 * @property {number} rating
 * @property {number} player_rating
 * @property {boolean} own
 */

/**
 * @typedef {object} Prepared
 * @property {number} made
 */

/**
 * @typedef {object} PuzzleMark
 * @property {"good" | "worse" | "go_on"} mark
 * @property {string} text
 * @property {string[]} moves
 * @property {string[]} [answer]
 * @property {number} [player_rating]
 * @property {number} [change]
 */

/**
 * @typedef {object} Lessons
 * @property {LessonView[]} lessons
 */

/**
 * @typedef {object} Daily
 * @property {string} date
 * @property {number} seconds_left
 * @property {Record<string, DailyStanding>} levels
 * @property {string | null} streak_rests_on
 */

/**
 * @typedef {object} Calendar
 * @property {CalendarDay[]} days
 * @property {string} first_day
 * @property {string} today
 * @property {MonthProgress} progress
 */

/**
 * @typedef {object} BankrollView
 * @property {number} bankroll
 */

/**
 * @typedef {object} Understood
 * @property {"cards" | "code" | "number" | "shootme" | "pysol" | "solvitaire" | "printout" | "lonelybot" | "kpat" | "sigoden" | "columns" | "rows" | "piles" | "table"} form
 * @property {string[]} notes
 * @property {string[]} choices
 * @property {RulesRequest} rules
 * @property {boolean} draw_stated
 * @property {number | null} stated_passes
 * @property {(string | null)[]} stock
 * @property {(string | null)[]} waste
 * @property {Record<string, number>} foundations
 * @property {ColumnCards[]} tableau
 * @property {string | null} text
 */

/**
 * @typedef {object} Solution
 * @property {"win" | "loss" | "unknown"} verdict
 * @property {number | null} chance
 * @property {string} text
 * @property {LineStep[]} line
 */

/**
 * @typedef {object} Receipt
 * @property {boolean} is_new
 * @property {number} [vegas_share]
 */

/**
 * @typedef {object} Watched
 * @property {number} draw
 * @property {Start} start
 * @property {string[]} moves
 * @property {string[]} actions
 * @property {string} player
 * @property {string} board
 * @property {number} score
 * @property {number} seconds
 * @property {boolean} won
 * @property {number} hints
 * @property {number} undos
 */

/**
 * @typedef {object} RulesRequest
 * @property {number} [draw]
 * @property {number | null} [passes]
 * @property {number | null} [undos]
 * @property {boolean} [hints]
 * @property {"classic" | "standard" | "vegas" | "none"} [scoring]
 */

/**
 * @typedef {object} Rules
 * @property {number} draw
 * @property {number | null} passes
 * @property {number | null} undos
 * @property {boolean} hints
 * @property {"classic" | "standard" | "vegas" | "none"} scoring
 */

/**
 * @typedef {object} Column
 * @property {number} hidden
 * @property {string[]} cards
 */

/**
 * @typedef {object} ClockCost
 * @property {number} points
 * @property {number} seconds
 * @property {number | null} floor
 */

/**
 * @typedef {object} FinishCost
 * @property {number} recycles
 * @property {number} points
 */

/**
 * @typedef {object} Counts
 * @property {boolean} history
 * @property {boolean} statistics
 * @property {boolean} personal_best
 * @property {boolean} vegas_total
 * @property {boolean} day_streak
 * @property {"main" | "daily" | null} board
 * @property {"entry" | "practice" | null} challenge
 */

/**
 * @typedef {object} Hint
 * @property {string | null} move
 * @property {string} text
 * @property {"win" | "loss" | "unknown"} verdict
 * @property {boolean} can_rewind
 * @property {number} rewind_moves
 * @property {number | null} chance
 */

/**
 * @typedef {object} Result
 * @property {boolean} recorded
 * @property {number | null} place
 * @property {string | null} board
 * @property {boolean} on_board
 * @property {boolean} personal_best
 * @property {number | null} streak
 * @property {"wins" | "days" | null} streak_kind
 * @property {boolean} restart_keeps_streak
 */

/**
 * @typedef {object} LedgerView
 * @property {number} start
 * @property {number} luck
 * @property {number} mistakes
 * @property {number} slips
 * @property {number} end
 */

/**
 * @typedef {object} HabitView
 * @property {"took_place" | "wrong_column" | "emptied_column" | "wrong_king" | "home_too_soon" | "waste_too_soon" | "missed_shift" | "drew_past" | "spoilt_pass"} habit
 * @property {number} cost
 * @property {number[]} moves
 * @property {string} text
 */

/**
 * @typedef {object} Mistake
 * @property {number} move
 * @property {number} cost
 * @property {string[]} better
 * @property {string} text
 * @property {string[]} better_texts
 * @property {string[]} legal
 */

/**
 * @typedef {object} Turn
 * @property {number} move
 * @property {number} luck
 */

/**
 * @typedef {object} Par
 * @property {boolean} won
 * @property {number} moves
 * @property {number} score
 */

/**
 * @typedef {object} Start
 * @property {string[]} stock
 * @property {string[]} waste
 * @property {Record<string, number>} foundations
 * @property {OpenColumn[]} tableau
 */

/**
 * @typedef {object} BestLine
 * @property {number} value
 * @property {boolean} optimal
 * @property {boolean} won
 * @property {string[]} moves
 * @property {string[]} actions
 */

/**
 * @typedef {object} Plan
 * @property {number} chance
 * @property {string[]} line
 * @property {string} text
 */

/**
 * @typedef {object} SeenTable
 * @property {(string | null)[]} stock
 * @property {string[]} waste
 * @property {Record<string, number>} foundations
 * @property {SeenColumn[]} tableau
 */

/**
 * @typedef {object} LessonView
 * @property {"took_place" | "wrong_column" | "emptied_column" | "wrong_king" | "home_too_soon" | "waste_too_soon" | "missed_shift" | "drew_past" | "spoilt_pass"} theme
 * @property {string} title
 * @property {string} idea
 * @property {string} why
 * @property {string} worth
 * @property {number} draw
 * @property {LessonTable[]} tables
 */

/**
 * @typedef {object} DailyStanding
 * @property {"open" | "playing" | "paused" | "won" | "quit"} status
 * @property {string | null} game
 * @property {number | null} score
 * @property {number} streak
 */

/**
 * @typedef {object} CalendarDay
 * @property {string} day
 * @property {"open" | "playing" | "tried" | "won"} status
 */

/**
 * @typedef {object} MonthProgress
 * @property {number} won
 * @property {number} length
 * @property {"bronze" | "silver" | "star" | null} medal
 * @property {"bronze" | "silver" | "star" | null} next_medal
 * @property {number} wins_needed
 */

/**
 * @typedef {object} ColumnCards
 * @property {(string | null)[]} hidden
 * @property {string[]} cards
 */

/**
 * @typedef {object} LineStep
 * @property {string} move
 * @property {string} text
 */

/**
 * @typedef {object} OpenColumn
 * @property {string[]} hidden
 * @property {string[]} cards
 */

/**
 * @typedef {object} SeenColumn
 * @property {number} hidden
 * @property {string[]} cards
 */

/**
 * @typedef {object} LessonTable
 * @property {SeenTable} layout
 * @property {string[]} moves
 * @property {Rules} rules
 * @property {string} prompt
 */

export {};
