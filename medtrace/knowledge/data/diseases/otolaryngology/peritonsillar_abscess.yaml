# Model-written; not reviewed by a clinician.
name: Peritonsillar abscess
synonyms: [Quinsy, Paratonsillar abscess]
icd10cm: J36
urgency: emergency
department: otolaryngology
summary: >-
  A teenager or young adult with several days of tonsillitis has worsening one-sided throat pain radiating to the ear,
  fever, drooling and a muffled hot potato voice. The mouth opens only a little. One tonsil is pushed medially by a
  bulging, fluctuant soft palate and the uvula deviates to the other side, with tender neck nodes and foul breath.
  Aspiration yields pus.
per_100k: 25
age: {newborn: 0, infant: 0.005, child: 0.2, teen: 1, young: 0.85, middle: 0.25, old: 0.06}
female_share: 0.46
course: [days]
findings:
  sore_throat: 0.98
  odynophagia: 0.9
  dysphagia: 0.65
  fever: 0.8
  uvular_deviation: 0.88
  trismus: 0.65
  muffled_voice: 0.72
  drooling: 0.42
  ear_pain: 0.4
  halitosis: 0.38
  enlarged_tonsils: 0.78
  tonsillar_exudate: 0.48
  pharyngeal_erythema: 0.85
  cervical_lymphadenopathy: 0.72
  tender_lymphadenopathy: 0.58
  neck_pain: 0.28
  leucocytosis: 0.82
  group_a_strep: 0.3
  smoking: 0.3
  stridor: 0.02
  cough: 0.06
settled_by: [Clinical diagnosis with needle aspiration, Intraoral ultrasound or neck CT]
treatments: [interventional, antibiotics]
