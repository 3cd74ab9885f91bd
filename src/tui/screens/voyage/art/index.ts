export { drawBalloon } from './balloons';
export { drawIcon, ICON_SIZE } from './icons';
export { beginInLight } from './light';
