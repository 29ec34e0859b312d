# Model-written; not reviewed by a clinician.
name: Hypoplastic left heart syndrome
synonyms: [Hypoplastic left heart]
icd10cm: Q23.4
urgency: emergency
department: cardiology
summary: >-
  A newborn who looked well at birth becomes gray, mottled and lethargic at one to three days as the duct closes, with
  fast breathing and poor feeding. All pulses are weak, the second sound is single and the liver is enlarged. There is
  severe metabolic acidosis, and oxygen does not help. Echocardiography shows a tiny left ventricle with atretic mitral
  and aortic valves.
per_100k: 0.25
age: {newborn: 1, infant: 0.01, child: 0, teen: 0, young: 0, middle: 0, old: 0}
female_share: 0.38
course: [hours, days]
findings:
  hypoplastic_left_ventricle: 0.96
  cyanosis: 0.75
  oxygen_unresponsive_cyanosis: 0.5
  hypoxaemia: 0.8
  tachypnoea: 0.85
  respiratory_distress: 0.6
  poor_feeding: 0.65
  thready_pulse: 0.7
  cool_extremities: 0.75
  hypotension: 0.6
  pallor: 0.5
  single_s2: 0.65
  hepatomegaly: 0.5
  metabolic_acidosis: 0.7
  raised_lactate: 0.7
  oliguria: 0.35
  cxr.cardiomegaly: 0.6
  pulmonary_plethora: 0.5
  right_ventricular_hypertrophy: 0.55
  ductal_flow: 0.6
  fever: 0.02
settled_by: [Echocardiography]
treatments: [medication, surgery]
