# Model-written; not reviewed by a clinician.
name: Acute tonsillitis
synonyms: [Tonsillitis, Exudative tonsillitis, Recurrent tonsillitis, Acute pharyngotonsillitis, Bacterial tonsillitis,
  Tonsillopharyngitis]
icd10cm: J03.90
urgency: routine
department: otolaryngology
summary: >-
  A child or young adult has a few days of sore throat, fever and painful swallowing. Both tonsils are red and swollen,
  often with exudate, and the neck nodes are tender. The uvula is central.
per_100k: 600
age: {newborn: 0, infant: 0.05, child: 1, teen: 1, young: 0.35, middle: 0.08, old: 0.02}
female_share: 0.54
course: [days]
findings:
  sore_throat: 0.97
  enlarged_tonsils: 0.8
  fever: 0.68
  odynophagia: 0.62
  tonsillar_exudate: 0.55
  pharyngeal_erythema: 0.8
  lymphadenopathy: 0.58
  headache: 0.28
  cough: 0.18
  stridor: 0.01
settled_by: [Throat examination, Rapid streptococcal test]
treatments: [supportive, antibiotics]
