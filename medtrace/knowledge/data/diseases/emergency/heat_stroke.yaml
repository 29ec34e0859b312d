# Model-written; not reviewed by a clinician.
name: Heat stroke
synonyms: [Heatstroke, Exertional heat stroke, Classic heat stroke, Nonexertional heat stroke, Sunstroke]
icd10cm: T67.01XA
urgency: emergency
department: emergency
summary: >-
  An athlete, recruit or laborer collapses during exertion on a hot humid day, or an older person is found in an
  uncooled home during a heat wave. Core temperature is above 40 C with confusion, seizures or coma. The skin is hot and
  flushed, dry or sweaty, with tachycardia, tachypnea and hypotension but no rigidity. Creatine kinase, creatinine,
  transaminases and clotting times are raised.
per_100k: 3
age: {newborn: 0.05, infant: 0.2, child: 0.15, teen: 0.6, young: 0.7, middle: 0.5, old: 1}
female_share: 0.33
course: [hours]
findings:
  heat_exposure: 0.8
  extreme_exertion: 0.35
  sports_activity: 0.25
  fever: 0.99
  hyperpyrexia: 0.85
  confusion: 0.95
  reduced_consciousness: 0.5
  seizure: 0.2
  syncope: 0.3
  dry_flushed_skin: 0.5
  flushing: 0.35
  sweating: 0.3
  tachycardia: 0.92
  tachypnoea: 0.7
  hypotension: 0.45
  dehydration: 0.5
  vomiting: 0.3
  raised_ck: 0.6
  raised_creatinine: 0.55
  raised_transaminases: 0.5
  prolonged_pt: 0.3
  thrombocytopenia: 0.25
  raised_lactate: 0.45
  muscle_rigidity: 0.03
  neck_stiffness: 0.02
settled_by: [Rectal temperature, "Creatine kinase, kidney, liver and clotting tests"]
treatments: [supportive]
