# Model-written; not reviewed by a clinician.
name: Maple syrup urine disease
synonyms: [MSUD, Branched-chain ketoaciduria, Branched-chain alpha-ketoacid dehydrogenase deficiency]
icd10cm: E71.0
urgency: emergency
department: genetics
summary: >-
  A term newborn, sometimes of Mennonite or related parents, is well for a few days and then feeds poorly, vomits and
  becomes irritable and lethargic, with alternating floppiness and rigidity, arching, seizures and coma. Urine and
  earwax smell of burnt sugar. There is ketonuria, and plasma leucine, isoleucine, valine and alloisoleucine are high.
per_100k: 0.12
age: {newborn: 1, infant: 0.2, child: 0.03, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.5
course: [days]
findings:
  maple_syrup_odour: 0.85
  raised_branched_amino_acids: 0.97
  poor_feeding: 0.88
  vomiting: 0.62
  reduced_consciousness: 0.72
  irritability: 0.48
  seizure: 0.42
  hypotonia: 0.42
  spasticity: 0.42
  opisthotonus: 0.28
  dystonia: 0.25
  ketonuria: 0.68
  metabolic_acidosis: 0.38
  hypoglycaemia: 0.25
  consanguinity: 0.22
  fever: 0.06
  fatigue: 0.6
  coma: 0.25
settled_by: [Plasma amino acids]
treatments: [lifestyle, supportive]
