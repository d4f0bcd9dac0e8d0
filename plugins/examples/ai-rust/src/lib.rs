//! Starter, an AI for Fiveline. It plays where it makes, or blocks, the longest line.
//! Change `point_value` and it plays your way.
mod fiveline;

use fiveline::{Color, Point, Position, Thought, Verdict, SCORE_LIMIT};

// C strings, so each ends in \0.
const ID: &str = "starter\0";
const NAME: &str = "Starter\0";
const DESCRIPTION: &str = "Makes or blocks the longest line.\0";
/// Make it false if the clock can change the move.
const DETERMINISTIC: bool = true;

const WIN: i32 = 10000;

/// Keep state here, not in statics: several instances may think at once.
#[derive(Default)]
struct Bot {}

/// How many stones of a colour follow the point without a gap, going by (dx, dy).
fn stones_beyond(position: &Position, point: Point, dx: i32, dy: i32, color: Color) -> usize {
    (1..)
        .take_while(|i| position.stone(point.x + i * dx, point.y + i * dy) == Some(color))
        .count()
}

/// What a stone of that colour would be worth at the point.
fn point_value(position: &Position, point: Point, color: Color) -> i32 {
    const WORTH: [i32; 4] = [0, 1, 8, 64]; // by the stones that it would join
    if position.judge(point, color) == Verdict::Win {
        return WIN;
    }
    [(1, 0), (0, 1), (1, 1), (1, -1)]
        .iter()
        .map(|&(dx, dy)| {
            stones_beyond(position, point, dx, dy, color)
                + stones_beyond(position, point, -dx, -dy, color)
        })
        .filter_map(|joined| WORTH.get(joined)) // a longer line that does not win is of no use
        .sum()
}

impl Bot {
    /// Serves for both play and analysis. A longer search must also keep to
    /// `position.turn_time()`, and end once `position.should_stop()`.
    fn think(&mut self, position: &Position) -> Thought {
        let (me, middle) = (position.to_move(), position.size() / 2);
        let mut random = position.seed(); // the only source of chance, so games can be repeated
        let mut best = i32::MIN;
        let mut thought = Thought { depth: 1, ..Thought::default() };
        for point in position.empty_points() {
            random = random.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
            let mine = point_value(position, point, me);
            let theirs = point_value(position, point, me.other());
            let distance = (point.x - middle).abs() + (point.y - middle).abs();
            let value = match position.judge(point, me) {
                Verdict::Foul => -1000,
                _ => 100 * mine + 80 * theirs - 4 * distance + (random >> 61) as i32,
            };
            thought.nodes += 1;
            if value > best {
                best = value;
                thought.line = vec![point];
                thought.win_in = (mine == WIN) as i32;
                thought.score = if mine == WIN { SCORE_LIMIT } else { mine - theirs.min(200) };
            }
        }
        thought
    }
}
