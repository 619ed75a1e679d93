// All of ui/ that other modules may use, and that needs a page or a worker.

export { default as ErrorBoundary } from './ErrorBoundary.svelte';

export { default as Board } from './board/Board.svelte';
export { default as CandidateLayer } from './board/CandidateLayer.svelte';
export { default as CueLayer } from './board/CueLayer.svelte';
export { default as ExitsLayer } from './board/ExitsLayer.svelte';
export { default as HeatLayer } from './board/HeatLayer.svelte';
export { default as JumpLayer } from './board/JumpLayer.svelte';
export { default as KnightLayer } from './board/KnightLayer.svelte';
export { default as KnightShape } from './board/KnightShape.svelte';
export { default as LabelLayer } from './board/LabelLayer.svelte';
export { default as LinkLayer } from './board/LinkLayer.svelte';
export { default as MarkLayer } from './board/MarkLayer.svelte';
export { default as FaultyMoveLayer } from './board/FaultyMoveLayer.svelte';
export { default as MoveNumberLayer } from './board/MoveNumberLayer.svelte';
export { default as MoveRose } from './board/MoveRose.svelte';
export { default as PathBoard } from './board/PathBoard.svelte';
export { default as PathLayer } from './board/PathLayer.svelte';
export { default as RetreatLayer } from './board/RetreatLayer.svelte';
export { default as RingLayer } from './board/RingLayer.svelte';
export { default as VisitedLayer } from './board/VisitedLayer.svelte';
export { default as Thumbnail } from './board/Thumbnail.svelte';
export { SEARCH_COLOURS, type SearchColour } from './board/colours.ts';
export { getBoard } from './board/context.ts';
export {
  centredOn,
  centreX,
  centreY,
  cover,
  isLabelled,
  LABELLED_SIDE,
  lineThrough,
  squaresIn,
  UNIT,
  viewportAround,
  viewportHolding,
  type Viewport,
} from './board/geometry.ts';
export { getLook, preferLook, setLook } from './board/look.ts';

export { default as FailureNotice } from './controls/FailureNotice.svelte';
export { default as Field } from './controls/Field.svelte';
export { default as Icon } from './controls/Icon.svelte';
export { default as IgnoredNotice } from './controls/IgnoredNotice.svelte';
export { default as LanguageChoice } from './controls/LanguageChoice.svelte';
export { useShownLanguage } from './controls/shown-language.svelte.ts';
export { default as Notice } from './controls/Notice.svelte';
export { default as Segmented } from './controls/Segmented.svelte';
export { default as TaskProgress } from './controls/TaskProgress.svelte';
export { default as TextInput } from './controls/TextInput.svelte';

export { default as Cued } from './figure/Cued.svelte';
export { default as Figure } from './figure/Figure.svelte';
export { default as Mention } from './figure/Mention.svelte';
export { default as WhenNear } from './figure/WhenNear.svelte';
export { getFigure } from './figure/context.ts';
export { Cue, getCue, readNamed } from './figure/cue.svelte.ts';
export { readProps } from './figure/read-props.ts';

export { getLanguage, setLanguage, useText } from './language.ts';

export { default as Link } from './navigation/Link.svelte';
export { default as QueryBinding } from './navigation/QueryBinding.svelte';
export { assetHref, fileHref, href, pagePathOf, SINGLE_FILE, singleFileHref } from './navigation/address.ts';
export { Carrier, carry, setCarrier, setCarryScope, type Pack } from './navigation/carry.ts';
export { bindQuery, getPlace, setPlace } from './navigation/query.svelte.ts';

export { decodeSvg, newCanvas, svgAddress } from './pictures/canvas.ts';
export { encodePng } from './pictures/png.ts';
export { paint, pixelsOf } from './pictures/raster.ts';
export { savePicture } from './pictures/save-picture.ts';
export { copyAsSvg, type SvgPicture } from './pictures/svg-picture.ts';
export { readColours, watchTheme } from './pictures/theme.ts';

export { guardDoubleClicks } from './double-clicks.ts';
export { lastInputWasKey, wasClicked, watchPointerFocus } from './pointer-focus.ts';

export { default as PresentButton } from './present/PresentButton.svelte';
export { default as Presenter } from './present/Presenter.svelte';
export { getPresentation, Presentation, useVeil } from './present/presentation.svelte.ts';

export { default as CopyButton } from './saving/CopyButton.svelte';
export { download } from './saving/download.ts';

export { isTyping } from './typing.ts';

export { controlText } from './words/controls.ts';
export { presentText } from './words/present.ts';
