# Model-written; not reviewed by a clinician.
name: Peyronie disease
synonyms: [Induratio penis plastica, Penile fibromatosis, Peyronie's]
icd10cm: N48.6
urgency: routine
department: urology
summary: >-
  A man in his fifties has noticed over months that his penis bends, usually upward, when erect, with pain during
  erection early on and difficulty with intercourse. A firm, nontender fibrous plaque is felt along the dorsal shaft,
  and there may be shortening or an hourglass narrowing. Erectile dysfunction, diabetes and Dupuytren contracture are
  common. Ultrasound shows thickened or calcified tunica albuginea.
per_100k: 15
age: {newborn: 0, infant: 0, child: 0, teen: 0.005, young: 0.15, middle: 1, old: 0.7}
female_share: 0
only: {sex: M}
course: [months, years]
findings:
  penile_curvature: 0.95
  penile_plaque: 0.85
  penile_pain: 0.52
  impotence: 0.48
  dyspareunia: 0.28
  palmar_cord: 0.14
  diabetes: 0.25
  prolonged_erection: 0.1
  genital_ulcer: 0.005
  fever: 0.005
settled_by: [Clinical diagnosis, Penile ultrasound]
treatments: [observation, medication, surgery]
