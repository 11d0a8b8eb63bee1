//! The tiny task that an urchin's holder must do before passing it on.

use serde::{Deserialize, Serialize};

use crate::kit::{ChoiceOption, Dice, Phrase};

/// What can be asked for. Each is the end of a sprite's name and of two messages' keys.
const THINGS: [&str; 4] = ["crab", "fish", "shell", "star"];

/// A question with its possible answers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Task {
    /// What is asked.
    pub question: Question,
    /// Numbers, or for `Find` the indexes of things. No two are the same.
    pub answers: Vec<u8>,
}

/// What a task asks.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Question {
    /// Which is this thing?
    Find(u8),
    /// What do these make?
    Sum(u8, u8),
    /// Which number is the biggest?
    Biggest,
}

impl Task {
    /// A task with so many answers, which is at most four.
    pub fn new(count: usize, dice: &mut Dice) -> Self {
        let kind = dice.below(3);
        let mut answers = Vec::from_iter(if kind == 0 { 0..THINGS.len() as u8 } else { 2..10 });
        dice.shuffle(&mut answers);
        answers.truncate(count);
        let right = answers[dice.below(count as u32) as usize];
        let question = match kind {
            0 => Question::Find(right),
            1 => {
                let part = 1 + dice.below(u32::from(right) - 1) as u8;
                Question::Sum(part, right - part)
            }
            _ => Question::Biggest,
        };
        Self { question, answers }
    }

    /// The index of the right one.
    pub fn answer(&self) -> usize {
        let right = match self.question {
            Question::Find(thing) => Some(thing),
            Question::Sum(a, b) => Some(a + b),
            Question::Biggest => self.answers.iter().copied().max(),
        };
        self.answers.iter().position(|&answer| Some(answer) == right).unwrap_or(0)
    }

    /// The question in words.
    pub fn words(&self) -> Phrase {
        match self.question {
            Question::Find(thing) => format!("urchin.find.{}", THINGS[usize::from(thing)]).into(),
            Question::Sum(a, b) => Phrase::new("urchin.sum").with(a).with(b),
            Question::Biggest => "urchin.biggest".into(),
        }
    }

    /// An option for each answer. Its id is its index, so that an answer which comes late is still a good value.
    pub fn options(&self) -> Vec<ChoiceOption> {
        let option = |(index, &answer): (usize, &u8)| match self.question {
            Question::Find(_) => {
                let name = format!("urchin.{}", THINGS[usize::from(answer)]);
                ChoiceOption { sprite: name.clone().into(), ..ChoiceOption::new(index.to_string(), name) }
            }
            _ => ChoiceOption::new(index.to_string(), Phrase::new("urchin.number").with(answer)),
        };
        self.answers.iter().enumerate().map(option).collect()
    }
}
