import { createHashRouter } from 'react-router';
import { RouterProvider } from 'react-router/dom';
import { CallerContext } from '../api/caller.ts';
import { problemOf, queries } from '../api/client.ts';
import { currentKey } from '../api/key.ts';
import { Loaded } from '../ui/states.tsx';
import { routes } from './routes.tsx';
import { SignIn } from './sign-in.tsx';

export function App() {
  const key = currentKey.useValue();
  return key ? <SignedIn key={key} /> : <SignIn />;
}

function SignedIn() {
  const me = queries.useQuery('get', '/v1/me');
  if (me.error && problemOf(me.error).status === 401) return <SignIn refusal={me.error} />;
  if (me.data) {
    return (
      <CallerContext value={me.data}>
        <Pages />
      </CallerContext>
    );
  }
  return (
    <main className="gate">
      <Loaded query={me}>{() => null}</Loaded>
    </main>
  );
}

let router: ReturnType<typeof createHashRouter> | undefined;

function Pages() {
  // Made at first use, once any key has left the address.
  router ??= createHashRouter(routes);
  return <RouterProvider router={router} />;
}
