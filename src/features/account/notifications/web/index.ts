export { offerNotifications } from './push/offering';
