import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { api } from '../api/client.ts';
import { signIn } from '../api/key.ts';
import { Check, Input } from '../ui/fields.tsx';
import { Failure } from '../ui/states.tsx';
import { Brand } from './brand.tsx';

export function SignIn({ refusal }: { refusal?: unknown }) {
  const [key, setKey] = useState('');
  const [remember, setRemember] = useState(false);
  const attempt = useMutation({
    mutationFn: () => api.GET('/v1/me', { headers: { authorization: `Bearer ${key}` } }),
    onSuccess: () => signIn(key, { remember }),
  });
  return (
    <main className="gate">
      <title>Sign in · Goldkey</title>
      <Brand />
      <form
        className="card stack"
        onSubmit={(event) => {
          event.preventDefault();
          attempt.mutate();
        }}
      >
        <h1>Sign in</h1>
        <Input
          label="API key"
          type="password"
          autoComplete="current-password"
          autoFocus
          required
          pattern="[!-~]+"
          value={key}
          onChange={(text) => setKey(text.trim())}
        />
        <Check label="Stay signed in on this device" checked={remember} onChange={setRemember} />
        <Failure error={attempt.error ?? refusal} />
        <button className="button primary" disabled={attempt.isPending}>
          Sign in
        </button>
        <p className="muted">The first start of Goldkey prints an admin key. An admin makes the others.</p>
      </form>
    </main>
  );
}
