# Model-written; not reviewed by a clinician.
name: Rectal prolapse
synonyms: [Rectal procidentia]
icd10cm: K62.3
urgency: routine
department: general_surgery
summary: >-
  An elderly multiparous woman with chronic straining, or a young child with constipation or cystic fibrosis, has a red
  mass that protrudes from the anus on defecation and must be pushed back. There is mucus discharge, minor bleeding and
  fecal incontinence with little pain. Straining reveals full-thickness rectum with concentric mucosal rings and a lax
  sphincter.
per_100k: 3
age: {newborn: 0, infant: 0.1, child: 0.25, teen: 0.02, young: 0.08, middle: 0.3, old: 1}
female_share: 0.8
course: [weeks, months]
findings:
  prolapsing_anal_mass: 0.96
  concentric_rectal_folds: 0.62
  faecal_incontinence: 0.52
  constipation: 0.58
  mucus_in_stool: 0.35
  rectal_bleeding: 0.38
  tenesmus: 0.35
  reduced_anal_tone: 0.4
  multiparity: 0.35
  reducible_lump: 0.3
  cystic_fibrosis: 0.04
  fever: 0.01
settled_by: [Clinical diagnosis, Defecography]
treatments: [surgery, lifestyle]
