//! The referee plays real games against a console program, and rules on what it saw.
//!
//! It works in three steps:
//!
//! 1. `opening` finds a way past whatever the program asks before its game.
//! 2. `series` plays games until more would tell nothing new. A `game` is made of `round`s, `steering` chooses the
//!    user's moves, and each game leaves a `record`.
//! 3. `rulings` turns the records into one ruling for each rule. It asks `blame` which rule a spoilt game broke, and
//!    `randomness` whether the computer picks by chance.

mod blame;
mod clock;
mod events;
mod exhibits;
mod game;
mod opening;
mod randomness;
mod record;
mod round;
mod rulings;
mod series;
mod steering;

use crate::model::{Console, MatchSettings, Referee, Ruling};
use opening::Entrance;
use randomness::Evidence;

/// The referee of tic-tac-toe programs.
pub struct ConsoleReferee;

impl Referee for ConsoleReferee {
    fn rules(&self) -> &'static [&'static str] {
        &rulings::RULES
    }

    fn judge(
        &self,
        console: &dyn Console,
        settings: &MatchSettings,
    ) -> anyhow::Result<Vec<Ruling>> {
        let way_in = match opening::find_entrance(console)? {
            Entrance::Found(way_in) => way_in,
            Entrance::Barred(ruling) => return Ok(rulings::without_a_game(ruling)),
        };
        tracing::debug!(?way_in, "the referee reached a board");

        let records = series::play(console, way_in, settings)?;
        let evidence = Evidence::weigh(&records, console.is_seeded());
        tracing::debug!(
            games = records.len(),
            independent_seeds = evidence.independent,
            "the referee has played"
        );
        Ok(rulings::rule_on(&records, &evidence, settings.strict))
    }
}
