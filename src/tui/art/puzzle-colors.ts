/** The colour of a puzzle's balloon once it has earned gold. */
export const GOLD = 4;

/** The colour of each grade's balloon, from mild to fierce. */
export const GRADE_COLORS = [2, 3, 5, 7, 1];
