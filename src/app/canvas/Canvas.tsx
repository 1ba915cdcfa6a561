import '@xyflow/react/dist/base.css';
import './canvas.css';
import './card.css';
import './sideButtons.css';
import './afar.css';
import { Background, MiniMap, ReactFlow, ReactFlowProvider, useReactFlow } from '@xyflow/react';
import { type ReactNode, useEffect, useLayoutEffect, useMemo, useRef, useState } from 'react';
import { useWords } from '../language/useWords';
import { whileWorking } from '../shell/status';
import { CardNode, type CardNodeType } from './CardNode';
import { type CanvasActions, CanvasContext, createCanvasStore } from './canvasContext';
import { useCurrentPicture } from './currentPicture';
import { edgesOf, nodesOf } from './flowElements';
import { type Camera, type Marks, NO_MARKS, type Scene } from './scene';
import { useArrangement } from './useArrangement';
import { useKeyboard } from './useKeyboard';
import { MIN_ZOOM, viewportFor } from './viewportFor';
import { WireEdge, type WireEdgeType } from './WireEdge';
import { canvasWords } from './words';
import { ZoomControls } from './ZoomControls';

interface Props {
  /** Dragged cards are remembered under this name, and a new name starts a new layout. */
  name: string;
  scene: Scene;
  marks?: Marks;
  /** Without one, the canvas frames the scene whenever its name changes. */
  camera?: Camera;
  actions: CanvasActions;
  /** Floats above the picture. */
  children?: ReactNode;
}

const NODE_TYPES = { card: CardNode };
const EDGE_TYPES = { wire: WireEdge };
/** With more cards than this, only those in sight are rendered, and nothing glides. */
const MANY_CARDS = 150;
const GLIDE_MS = 180;

/** The further away, the less a card says, and the larger it says it. */
function distanceAt(zoom: number): string {
  if (zoom >= 0.72) return 'near';
  return zoom >= 0.43 ? 'far' : 'very far';
}

/** Draws any scene: lays it out, and lets the user pan, zoom and drag. */
export function Canvas(props: Props) {
  return (
    <ReactFlowProvider>
      <Flow {...props} />
    </ReactFlowProvider>
  );
}

function Flow({ name, scene, marks = NO_MARKS, camera: wantedCamera, actions, children }: Props) {
  const t = useWords(canvasWords);
  const flow = useReactFlow();
  const frame = useRef<HTMLDivElement>(null);
  const keyboard = useKeyboard(frame);
  const [store] = useState(createCanvasStore);
  const [distance, setDistance] = useState('near');
  const [framed, setFramed] = useState(false);
  const defaultCamera = useMemo((): Camera => ({ kind: 'fresh', card: name }), [name]);
  const { arrangement, camera, move, tidy } = useArrangement(name, scene, wantedCamera ?? defaultCamera);
  const nodes = useMemo(() => (arrangement ? nodesOf(arrangement) : []), [arrangement]);
  const edges = useMemo(() => (arrangement ? edgesOf(arrangement) : []), [arrangement]);
  const many = nodes.length > MANY_CARDS;

  useLayoutEffect(() => store.setState({ marks, actions }), [store, marks, actions]);
  useEffect(() => {
    useCurrentPicture.setState({ arrangement, marks });
    return () => useCurrentPicture.setState({}, true);
  }, [arrangement, marks]);

  const glides = () => framed && !many && !matchMedia('(prefers-reduced-motion: reduce)').matches;

  function show(wanted?: (id: string) => boolean, centre?: string): void {
    const screen = frame.current?.getBoundingClientRect();
    const viewport = arrangement && screen && viewportFor(arrangement, screen, wanted, centre);
    if (!viewport) return;
    flow.setViewport(viewport, { duration: glides() ? GLIDE_MS : 0, interpolate: 'linear' });
    setFramed(true);
  }

  // The viewport moves for a new camera, and for nothing else.
  useEffect(() => {
    if (!camera) return;
    if (camera.kind === 'frame' && marks.marked.size > 0) show((id) => marks.marked.has(id), camera.card);
    else if (camera.kind !== 'hold' || !framed) show(undefined, camera.card);
    if (glides()) whileWorking(() => new Promise((resolve) => setTimeout(resolve, GLIDE_MS)));
  }, [camera]);

  return (
    <div
      ref={frame}
      className="canvas"
      data-distance={distance}
      data-framed={framed}
      data-many={many}
      data-marked={marks.marked.size > 0}
    >
      {children}
      <CanvasContext value={store}>
        <ReactFlow<CardNodeType, WireEdgeType>
          aria-label={t('canvas')}
          {...keyboard}
          nodes={nodes}
          edges={edges}
          nodeTypes={NODE_TYPES}
          edgeTypes={EDGE_TYPES}
          minZoom={MIN_ZOOM}
          maxZoom={2}
          onlyRenderVisibleElements={many}
          nodesConnectable={false}
          nodesFocusable={false}
          edgesFocusable={false}
          elementsSelectable={false}
          zoomOnDoubleClick={false}
          nodeDragThreshold={4}
          deleteKeyCode={null}
          panActivationKeyCode={null}
          attributionPosition="bottom-right"
          onNodeDrag={(_, { id, position }) => move(id, position, false)}
          onNodeDragStop={(_, { id, position }) => move(id, position, true)}
          onEdgeClick={(_, { data }) => data && actions.onWire?.(data.wire)}
          onPaneClick={actions.onBackground}
          onMove={(_, { zoom }) => setDistance(distanceAt(zoom))}
        >
          <Background gap={22} size={1.2} color="var(--line-strong)" />
          <MiniMap
            pannable
            zoomable
            ariaLabel={t('minimap')}
            nodeBorderRadius={12}
            style={{ width: 120, height: 64 }}
          />
        </ReactFlow>
      </CanvasContext>
      <ZoomControls onFit={() => show()} onTidy={arrangement?.pinned.size ? tidy : undefined} />
    </div>
  );
}
