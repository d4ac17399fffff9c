//! The class page and the student's page.
