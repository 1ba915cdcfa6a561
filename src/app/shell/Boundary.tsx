import { TriangleAlert } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { EmptyState } from '../design/EmptyState';
import { say } from '../language/useWords';
import { shellWords } from './words';

/** Keeps a fault in one view from blanking the page, so that the project can still be exported. */
export class Boundary extends Component<{ children: ReactNode }, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError(error: Error) {
    return { error };
  }

  override render() {
    const { error } = this.state;
    return error ? (
      <EmptyState icon={TriangleAlert} title={say(shellWords.viewFailed)} hint={error.message} />
    ) : (
      this.props.children
    );
  }
}
