import type { ReactNode } from 'react';
import { Link, NavLink } from 'react-router';

interface PageProps {
  title: string;
  lead?: ReactNode;
  parent?: [label: string, to: string];
  actions?: ReactNode;
  tabs?: ReactNode;
  children: ReactNode;
}

export function Page({ title, lead, parent, actions, tabs, children }: PageProps) {
  return (
    <>
      <title>{`${title} · Goldkey`}</title>
      <header className="page-head">
        <div>
          {parent && (
            <Link className="parent" to={parent[1]}>
              {parent[0]}
            </Link>
          )}
          <h1>{title}</h1>
          {lead && <p className="lead">{lead}</p>}
        </div>
        {actions && <div className="row">{actions}</div>}
      </header>
      {tabs}
      <div className="stack">{children}</div>
    </>
  );
}

/** A tab that is `false` is left out, as for a role that may not use it. */
export function Tabs({ tabs }: { tabs: ([label: string, to: string] | false)[] }) {
  return (
    <nav className="tabs" aria-label="Views">
      {tabs.map(
        (tab) =>
          tab && (
            <NavLink key={tab[1]} to={tab[1]} end>
              {tab[0]}
            </NavLink>
          ),
      )}
    </nav>
  );
}

interface CardProps {
  title?: string;
  aside?: ReactNode;
  children: ReactNode;
}

export function Card({ title, aside, children }: CardProps) {
  return (
    <section className="card">
      {title && (
        <header>
          <h2>{title}</h2>
          {aside && <div className="row muted">{aside}</div>}
        </header>
      )}
      {children}
    </section>
  );
}

export function Figure({ label, value, children }: { label: string; value: string; children?: ReactNode }) {
  return (
    <div className="figure">
      <span className="caption">{label}</span>
      <strong>{value}</strong>
      {children && <span className="muted">{children}</span>}
    </div>
  );
}

/** Names and values. Those with no value are left out. */
export function Facts({ facts }: { facts: [name: string, value: ReactNode][] }) {
  return (
    <dl className="facts">
      {facts
        .filter(([, value]) => Boolean(value) || value === 0)
        .map(([name, value], position) => (
          <div key={position}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}
