//! BASIC's variables, by name.

use super::state::Session;
use crate::error::{Error, Result};
use crate::variable::{Value, Variable, stored_name};

impl Session {
    pub fn variables(&self) -> Vec<Variable> {
        self.system().variables(self.machine())
    }

    /// A name as the machine keeps it.
    pub(crate) fn stored_name(&self, name: &str) -> String {
        stored_name(name, self.system().facts().name_length)
    }

    /// The variable and the index of the element that `A`, `N$` or `B(1,2)` names.
    fn find(&self, reference: &str) -> Result<(Variable, usize)> {
        let (name, subscripts) = reference.split_once('(').unwrap_or((reference, ""));
        let name = self.stored_name(name);
        let subscripts = subscripts
            .trim_end_matches(')')
            .split(',')
            .filter(|text| !text.is_empty());
        let wanted: Option<Vec<u16>> = subscripts.map(|text| text.trim().parse().ok()).collect();
        let element = |variable: Variable| {
            let wanted = wanted.as_ref()?;
            let index =
                (0..variable.element_count()).find(|at| variable.subscripts(*at) == *wanted)?;
            Some((variable, index))
        };
        self.variables()
            .into_iter()
            .filter(|variable| variable.name == name)
            .find_map(element)
            .ok_or_else(|| Error::new(format!("there is no variable {reference}")))
    }

    pub fn variable(&self, reference: &str) -> Result<Value> {
        let (variable, index) = self.find(reference)?;
        Ok(variable.value(self.machine(), index))
    }

    pub fn set_variable(&mut self, reference: &str, value: f64) -> Result<()> {
        let (variable, index) = self.find(reference)?;
        if variable.set(self.machine_mut(), index, value) {
            Ok(())
        } else {
            Err(Error::new(format!("{reference} cannot hold {value}")))
        }
    }
}
