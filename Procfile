web: bayesbot serve --host 0.0.0.0
worker: bayesbot serve
