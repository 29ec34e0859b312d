# Model-written; not reviewed by a clinician.
name: Vitamin A toxicity
synonyms: [Hypervitaminosis A, Vitamin A intoxication, Vitamin A overdose, Retinoid toxicity]
icd10cm: E67.0
urgency: routine
department: general_practice
summary: >-
  A person taking high-dose vitamin supplements or a retinoid, or eating large amounts of liver, has headache, nausea,
  blurred or double vision, fatigue and bone and joint pain. The skin is dry, itchy and peeling, with cracked lips and
  hair loss. There may be papilledema and an enlarged liver, with raised transaminases, calcium and cerebrospinal fluid
  pressure.
per_100k: 0.2
age: {newborn: 0.02, infant: 0.3, child: 0.5, teen: 0.9, young: 1, middle: 0.7, old: 0.4}
female_share: 0.6
course: [weeks, months]
findings:
  vitamin_excess: 0.55
  retinoid: 0.35
  herbal_supplement: 0.6
  headache: 0.7
  nausea: 0.45
  vomiting: 0.3
  blurred_vision: 0.35
  papilloedema: 0.4
  dry_skin: 0.65
  desquamation: 0.3
  angular_cheilitis: 0.25
  hair_loss: 0.45
  bone_pain: 0.35
  joint_pain: 0.3
  hepatomegaly: 0.35
  raised_transaminases: 0.4
  hypercalcaemia: 0.2
  raised_opening_pressure: 0.2
  fever: 0.02
  diplopia: 0.14
settled_by: [Serum retinol and retinyl esters, Liver tests and calcium]
treatments: [lifestyle]
