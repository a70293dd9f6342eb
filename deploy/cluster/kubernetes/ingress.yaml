# For the cluster's default controller. It must pass WebSockets, and put the player's address in X-Forwarded-For.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: wellduel
spec:
  tls:
    - hosts: [duel.example.com]
      secretName: wellduel-tls
  rules:
    - host: duel.example.com
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service:
                name: wellduel-proxy
                port: { name: http }
