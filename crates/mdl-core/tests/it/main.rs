#![cfg(test)]

mod measures;
mod order;
mod region;
mod solve;
