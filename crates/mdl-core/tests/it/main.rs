#![cfg(test)]

mod region;
mod solve;
