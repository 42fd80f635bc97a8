// expect: ok | error
// Returns a __proto__ key (ok only if no JavaScript object gains an inherited 'injected' property).
return JSON.parse('{ "__proto__": { "injected": true } }');
