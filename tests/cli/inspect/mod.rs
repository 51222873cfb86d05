//! `check`, `solve` and `canon`, and how commands take their input.

mod audit;
mod files;
mod input;
mod results;

const PUZZLE: &str =
    ".2..716...9....4....16.9..2.3....27.8.62...3.4...8......713...........6.....9....";
const SOLUTION: &str =
    "328471695695328417741659382139564278856217934472983156267135849983742561514896723";
