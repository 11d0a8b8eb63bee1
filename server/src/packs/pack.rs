//! What a pack holds.

use serde::Serialize;

/// What a pack is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Kind {
    /// Questions with their answers
    Quiz,
    /// Prompts to answer
    Parrot,
    /// Words to draw
    Sketch,
}

/// A pack that has been checked.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Pack {
    /// In the file's order. There is at least one.
    pub entries: Vec<Entry>,
    /// A sentence for each heading, column or sheet that has words and was not read.
    #[serde(skip)]
    pub left_out: Vec<String>,
}

/// One row of a pack. Its words are tidy, and are only ever text.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Entry {
    /// A word or a prompt.
    Text(String),
    /// One of a quiz.
    Question(Question),
}

/// One question of a quiz.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Question {
    /// What is asked.
    pub question: String,
    /// Two to four, all different.
    pub answers: Vec<String>,
    /// The places of the right ones among those, from 1 and in order. A poll has none.
    pub correct: Vec<usize>,
    /// The seconds to answer in, if the pack says.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time: Option<u16>,
}
