import './notices.css';
import { CircleAlert, CircleCheck, X } from 'lucide-react';
import { Button } from '../design/Button';
import { useWords } from '../language/useWords';
import { commonWords } from '../language/words';
import { dismiss, useNotices } from './noticeStore';

export function Notices() {
  const t = useWords(commonWords);
  const notices = useNotices((state) => state.notices);
  return (
    <div className="notices" aria-live="polite">
      {notices.map(({ text, tone }) => (
        <div key={text} className="notice line" data-tone={tone} role={tone === 'good' ? 'status' : 'alert'}>
          {tone === 'good' ? <CircleCheck className="toned" /> : <CircleAlert className="toned" />}
          <p>{text}</p>
          <Button icon={X} label={t('close')} onClick={() => dismiss(text)} />
        </div>
      ))}
    </div>
  );
}
