apiVersion: apps/v1
kind: Deployment
metadata:
  name: wellduel-proxy
spec:
  replicas: 2
  selector:
    matchLabels: { app: wellduel-proxy }
  template:
    metadata:
      labels: { app: wellduel-proxy }
    spec:
      automountServiceAccountToken: false
      terminationGracePeriodSeconds: 15
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        runAsGroup: 1000
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: caddy
          image: caddy:2.11-alpine
          ports:
            - { name: http, containerPort: 8080 }
          envFrom:
            - configMapRef: { name: wellduel }
          env:
            - name: NAMESPACE
              valueFrom:
                fieldRef: { fieldPath: metadata.namespace }
          resources:
            requests: { cpu: 500m, memory: 256Mi }
            limits: { memory: 1Gi }
          readinessProbe:
            tcpSocket: { port: http }
            periodSeconds: 2
          livenessProbe:
            tcpSocket: { port: http }
          lifecycle:
            preStop:
              sleep: { seconds: 5 }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            # The image's executable carries this capability, and does not start without it.
            capabilities: { drop: [ALL], add: [NET_BIND_SERVICE] }
          volumeMounts:
            - { name: caddyfile, mountPath: /etc/caddy }
            - { name: state, mountPath: /config }
            - { name: state, mountPath: /data }
      volumes:
        - { name: caddyfile, configMap: { name: wellduel-proxy } }
        - { name: state, emptyDir: {} }
---
apiVersion: v1
kind: Service
metadata:
  name: wellduel-proxy
spec:
  selector: { app: wellduel-proxy }
  ports:
    - { name: http, port: 80, targetPort: http }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: wellduel-proxy
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app: wellduel-proxy }
