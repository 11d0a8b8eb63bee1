//! Calls from the browser into a page's one piece of state.

use std::{
    cell::{OnceCell, RefCell},
    rc::Rc,
};

use js_sys::Function;
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt, closure::Closure};
use web_sys::{AddEventListenerOptions, EventTarget};

use super::window;

/// A handle on a page's state `S`. The state and its callbacks live as long as the page does.
pub struct Page<S>(Rc<OnceCell<RefCell<S>>>);

impl<S> Clone for Page<S> {
    fn clone(&self) -> Self {
        Self(Rc::clone(&self.0))
    }
}

impl<S: 'static> Page<S> {
    /// Makes the state. `build` may register callbacks, none of which runs before it has returned.
    pub fn open(build: impl FnOnce(&Self) -> S) -> Self {
        let page = Self(Rc::default());
        let _ = page.0.set(RefCell::new(build(&page)));
        page
    }

    /// Runs `act` on the state. An event that the state's own code causes, such as a focus change, is not delivered.
    pub fn with(&self, act: impl FnOnce(&mut S)) {
        if let Some(Ok(mut state)) = self.0.get().map(RefCell::try_borrow_mut) {
            act(&mut state);
        }
    }

    /// A JavaScript function that passes its argument, taken to be an `E`, to `handler`.
    pub fn callback<E: JsCast + 'static>(&self, handler: fn(&mut S, E)) -> Function {
        let page = self.clone();
        function(Box::new(move |value| page.with(|state| handler(state, value.unchecked_into()))))
    }

    /// Listens for each of `events`, in a way that lets `handler` cancel them.
    pub fn listen<E: JsCast + 'static>(&self, target: &EventTarget, events: &[&str], handler: fn(&mut S, E)) {
        listen(target, events, &self.callback(handler));
    }

    /// Calls `handler` every `period` milliseconds, or less often in a hidden tab.
    pub fn every(&self, period: i32, handler: fn(&mut S)) {
        let page = self.clone();
        let callback = function(Box::new(move |_| page.with(handler)));
        window().set_interval_with_callback_and_timeout_and_arguments_0(&callback, period).unwrap_throw();
    }

    /// Calls `handler` for every frame of the display.
    pub fn each_frame(&self, handler: fn(&mut S)) {
        let (page, itself) = (self.clone(), Rc::new(OnceCell::new()));
        let request = |callback: &Function| drop(window().request_animation_frame(callback));
        let again = Rc::clone(&itself);
        request(itself.get_or_init(|| {
            function(Box::new(move |_| {
                request(again.get().unwrap_throw());
                page.with(handler);
            }))
        }));
    }
}

pub(super) fn listen(target: &EventTarget, events: &[&str], callback: &Function) {
    let options = AddEventListenerOptions::new();
    options.set_passive(false);
    for event in events {
        target
            .add_event_listener_with_callback_and_add_event_listener_options(event, callback, &options)
            .unwrap_throw();
    }
}

fn function(closure: Box<dyn Fn(JsValue)>) -> Function {
    Closure::<dyn Fn(JsValue)>::new(closure).into_js_value().unchecked_into()
}
