# Model-written; not reviewed by a clinician.
name: Paroxysmal hemicrania
synonyms: [Chronic paroxysmal hemicrania, Episodic paroxysmal hemicrania]
icd10cm: G44.039
urgency: routine
department: neurology
summary: >-
  An adult, more often a woman, has severe, strictly one-sided orbital or temporal pain in attacks of 2 to 30 minutes
  that recur five to forty times a day. Each comes with tearing, a red eye, nasal congestion or a drooping eyelid on the
  same side. Examination between attacks and brain MRI are normal. The attacks stop completely with indomethacin.
per_100k: 1
age: {newborn: 0, infant: 0, child: 0.03, teen: 0.15, young: 1, middle: 0.8, old: 0.2}
female_share: 0.62
course: [weeks, months]
findings:
  headache: 0.97
  unilateral_headache: 0.8
  severe_headache: 0.5
  periorbital_pain: 0.75
  temporal_headache: 0.35
  brief_frequent_attacks: 0.6
  lacrimation: 0.75
  red_eye: 0.5
  coryza: 0.5
  ptosis: 0.3
  indomethacin_response: 0.6
  episodic_symptoms: 0.7
  recurrent_headache: 0.5
  daily_headache: 0.4
  normal_brain_imaging: 0.3
  fever: 0.01
settled_by: [Indomethacin trial, Brain MRI]
treatments: [medication]
