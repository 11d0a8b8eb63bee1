//! A value of any of a mission's own types.

use std::{any::Any, fmt::Debug};

use serde::{Serialize, Serializer};

use crate::kit::Data;

/// It can still be cloned, compared and written as JSON.
#[derive(Debug)]
pub struct Erased(Box<dyn AnyData>);

trait AnyData: Any + Debug + erased_serde::Serialize + Send + Sync {
    fn duplicate(&self) -> Erased;
    fn equals(&self, other: &dyn Any) -> bool;
}

impl<T: Data> AnyData for T {
    fn duplicate(&self) -> Erased {
        Erased::new(self.clone())
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }
}

impl Erased {
    pub fn new(value: impl Data) -> Self {
        Self(Box::new(value))
    }

    pub fn get<T: Data>(&self) -> Option<&T> {
        (&*self.0 as &dyn Any).downcast_ref()
    }

    pub fn get_mut<T: Data>(&mut self) -> Option<&mut T> {
        (&mut *self.0 as &mut dyn Any).downcast_mut()
    }
}

impl Clone for Erased {
    fn clone(&self) -> Self {
        self.0.duplicate()
    }
}

impl PartialEq for Erased {
    fn eq(&self, other: &Self) -> bool {
        self.0.equals(&*other.0)
    }
}

impl Serialize for Erased {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        erased_serde::serialize(&*self.0, serializer)
    }
}
