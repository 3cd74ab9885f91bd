// The part of the library that is used. It comes without types.
declare module 'glicko2' {
  interface Player {
    getRating(): number;
    getRd(): number;
    getVol(): number;
  }

  export class Glicko2 {
    makePlayer(rating: number, deviation: number, volatility: number): Player;
    updateRatings(matches: [a: Player, b: Player, scoreOfA: number][]): void;
  }
}
