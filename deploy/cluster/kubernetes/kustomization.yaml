# Set the image, the address and the range below, and the host in ingress.yaml. Then:
#   kubectl create namespace wellduel
#   kubectl -n wellduel create secret generic wellduel --from-env-file=FILE
#   kubectl apply -k deploy/cluster/kubernetes
# FILE sets WELLDUEL_DATABASE and WELLDUEL_REDIS, and any other secret setting.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: wellduel
resources:
  - nodes.yaml
  - proxy.yaml
  - ingress.yaml
images:
  # Built from deploy/Dockerfile.
  - name: wellduel
    newName: registry.example.com/wellduel
    newTag: "1"
configMapGenerator:
  - name: wellduel
    literals:
      - WELLDUEL_PUBLIC_URL=https://duel.example.com
      # The pods' range, which must cover the proxy and the ingress controller. Separate several with spaces.
      - WELLDUEL_TRUST_PROXY=10.244.0.0/16
  - name: wellduel-proxy
    files:
      - Caddyfile
