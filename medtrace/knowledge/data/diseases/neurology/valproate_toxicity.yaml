# Model-written; not reviewed by a clinician.
name: Valproate toxicity
synonyms: [Valproic acid toxicity, Valproate overdose, Valproic acid overdose,
  Valproate-induced hyperammonemic encephalopathy]
icd10cm: T42.6X1A
urgency: emergency
department: neurology
summary: >-
  A patient taking valproate for epilepsy or bipolar disorder becomes lethargic and confused after an overdose, a dose
  increase or added topiramate, with vomiting, tremor and sometimes more seizures. There may be asterixis, ataxia, slow
  breathing or coma. Ammonia is raised, often with nearly normal liver enzymes; thrombocytopenia, high sodium and
  metabolic acidosis may occur. The valproate level is usually high.
per_100k: 1
age: {newborn: 0, infant: 0.1, child: 0.5, teen: 0.8, young: 1, middle: 0.8, old: 0.4}
female_share: 0.5
course: [hours, days]
findings:
  valproate: 0.94
  dx.epilepsy: 0.45
  dx.bipolar_i_disorder: 0.4
  overdose: 0.4
  new_medication: 0.3
  confusion: 0.85
  reduced_consciousness: 0.5
  vomiting: 0.45
  tremor: 0.3
  ataxia: 0.25
  asterixis: 0.15
  hyperammonaemia: 0.75
  raised_transaminases: 0.3
  thrombocytopenia: 0.25
  metabolic_acidosis: 0.15
  seizure: 0.12
  low_carnitine: 0.05
  fever: 0.02
settled_by: [Valproate level and ammonia, Liver tests]
treatments: [medication, supportive]
