apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: wellduel
spec:
  replicas: 3
  serviceName: wellduel-nodes
  podManagementPolicy: Parallel
  # Lets cached DNS answers for a restarted pod expire before the next one hands it rooms.
  minReadySeconds: 30
  selector:
    matchLabels: { app: wellduel }
  template:
    metadata:
      labels: { app: wellduel }
    spec:
      # Otherwise the Service named wellduel would set WELLDUEL_PORT to tcp://ADDRESS:7420.
      enableServiceLinks: false
      automountServiceAccountToken: false
      terminationGracePeriodSeconds: 15
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        runAsGroup: 1000
        seccompProfile: { type: RuntimeDefault }
      topologySpreadConstraints:
        - maxSkew: 1
          topologyKey: kubernetes.io/hostname
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: { app: wellduel }
      containers:
        - name: wellduel
          image: wellduel
          ports:
            - { name: http, containerPort: 7420 }
          envFrom:
            - configMapRef: { name: wellduel }
            - secretRef: { name: wellduel }
          env:
            - name: WELLDUEL_NODE_NAME
              valueFrom:
                fieldRef: { fieldPath: metadata.name }
            - name: POD_IP
              valueFrom:
                fieldRef: { fieldPath: status.podIP }
            # An address, since a cached name may still lead to the pod that this one replaced. IPv6 needs [$(POD_IP)].
            - name: WELLDUEL_NODE_URL
              value: http://$(POD_IP):7420
          # A node runs its matches on one thread. It has no CPU limit, since throttling would stall them all.
          resources:
            requests: { cpu: "1", memory: 512Mi }
            limits: { memory: 1Gi }
          # The port opens after the database's migration.
          startupProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 150
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 2
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 10
            timeoutSeconds: 5
          lifecycle:
            # The Service stops sending players here first. Then SIGTERM hands the rooms over, within 5 s.
            preStop:
              sleep: { seconds: 5 }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: tmp, mountPath: /tmp }
      volumes:
        - { name: tmp, emptyDir: {} }
---
# A name for each pod, for hints. A node may own rooms before its first probe has passed.
apiVersion: v1
kind: Service
metadata:
  name: wellduel-nodes
spec:
  clusterIP: None
  publishNotReadyAddresses: true
  selector: { app: wellduel }
  ports:
    - { name: http, port: 7420 }
---
# Any ready node.
apiVersion: v1
kind: Service
metadata:
  name: wellduel
spec:
  selector: { app: wellduel }
  ports:
    - { name: http, port: 7420 }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: wellduel
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: { app: wellduel }
