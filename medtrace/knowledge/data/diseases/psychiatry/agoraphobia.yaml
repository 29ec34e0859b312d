# Model-written; not reviewed by a clinician.
name: Agoraphobia
synonyms: [Panic disorder with agoraphobia]
icd10cm: F40.00
urgency: routine
department: psychiatry
is_a: anxiety_disorder_unspecified
summary: >-
  For more than six months an adult has feared and avoided crowds, lines, buses, open spaces, shops or being outside
  alone, because escape might be difficult or help unavailable if panic strikes. Such places bring palpitations,
  sweating, dizziness and breathlessness. The patient goes out only with a companion, has groceries delivered, works
  from home and may be housebound. Earlier panic attacks are common.
per_100k: 60
age: {newborn: 0, infant: 0, child: 0.02, teen: 0.4, young: 1, middle: 0.7, old: 0.3}
female_share: 0.68
course: [months, years]
findings:
  fear_of_public_places: 0.92
  anxiety: 0.92
  panic_attacks: 0.55
  fear_of_next_attack: 0.45
  palpitations: 0.5
  sweating: 0.4
  dyspnoea: 0.35
  dizziness: 0.3
  social_withdrawal: 0.35
  functional_impairment: 0.4
  tremor: 0.2
  sense_of_doom: 0.2
  fear_of_scrutiny: 0.08
  delusions: 0.01
settled_by: [Clinical interview]
treatments: [psychotherapy, medication]
