# Values for JupyterHub's Helm chart. Add your own login and HTTPS: without a login, the chart
# lets anyone in.
singleuser:
  image:
    name: registry.example.com/guesswork
    tag: "1"
  memory:
    guarantee: 1G
    limit: 3G
  storage:
    capacity: 1Gi
