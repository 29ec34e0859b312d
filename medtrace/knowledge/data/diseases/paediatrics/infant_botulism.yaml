# Model-written; not reviewed by a clinician.
name: Infant botulism
synonyms: [Infantile botulism, Intestinal botulism]
icd10cm: A48.51
urgency: emergency
department: paediatrics
is_a: botulism
summary: >-
  A previously healthy infant under 8 months, given honey or living near disturbed soil, becomes constipated, then feeds
  poorly with a weak suck and cry, drooling, drooping eyelids and an expressionless face. Floppiness descends, with loss
  of head control, reduced reflexes, sluggish pupils and shallow breathing. There is no fever. Stool contains
  Clostridium botulinum spores and toxin.
per_100k: 0.08
age: {newborn: 0.2, infant: 1, child: 0.005, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.5
course: [days]
findings:
  hypotonia: 0.92
  constipation: 0.82
  poor_feeding: 0.88
  weak_cry: 0.72
  ptosis: 0.62
  honey_ingestion: 0.48
  muscle_weakness: 0.65
  hyporeflexia: 0.52
  fixed_pupil: 0.33
  drooling: 0.28
  bulbar_weakness: 0.38
  descending_paralysis: 0.2
  fatigue: 0.5
  respiratory_distress: 0.2
  botulinum_toxin_test: 0.2
  fever: 0.03
  tongue_fasciculations: 0.005
settled_by: [Botulinum toxin in stool, EMG]
treatments: [immunotherapy, supportive]
