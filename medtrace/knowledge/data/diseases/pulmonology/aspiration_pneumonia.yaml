# Model-written; not reviewed by a clinician.
name: Aspiration pneumonia
synonyms: [Inhalation pneumonia]
icd10cm: J69.0
urgency: urgent
department: pulmonology
is_a: pneumonia
summary: >-
  An elderly nursing home resident with dementia or stroke and difficulty swallowing, or a patient found unconscious
  after alcohol, a seizure or vomiting, develops fever, cough and shortness of breath. Sputum may be foul smelling and
  dentition poor. There are crackles at the right base, hypoxemia and leukocytosis. Chest x-ray shows an infiltrate in a
  dependent segment, usually the right lower lobe.
per_100k: 100
age: {newborn: 0.03, infant: 0.03, child: 0.02, teen: 0.02, young: 0.05, middle: 0.2, old: 1}
female_share: 0.44
course: [days]
findings:
  cough: 0.75
  productive_cough: 0.52
  purulent_sputum: 0.35
  foul_sputum: 0.15
  fever: 0.68
  chills: 0.2
  dyspnoea: 0.68
  fatigue: 0.4
  malaise: 0.35
  confusion: 0.45
  dysphagia: 0.5
  choking: 0.25
  vomiting: 0.28
  aspiration_risk: 0.55
  dementia: 0.4
  previous_stroke: 0.3
  care_home_resident: 0.35
  alcohol_excess: 0.18
  poor_dentition: 0.2
  seizure: 0.06
  crackles: 0.68
  basal_crackles: 0.35
  rhonchi: 0.35
  reduced_breath_sounds: 0.3
  tachycardia: 0.5
  tachypnoea: 0.6
  hypoxaemia: 0.62
  respiratory_distress: 0.3
  leucocytosis: 0.68
  raised_crp: 0.88
  cxr.consolidation: 0.58
  cxr.pneumonia: 0.72
  cxr.infiltration: 0.65
  cxr.atelectasis: 0.28
  cxr.effusion: 0.18
  ecg.sinus_tachycardia: 0.35
  dependent_lobe_infiltrate: 0.6
  lobar_opacity: 0.5
  reduced_consciousness: 0.25
  anaerobes: 0.2
  sedative: 0.12
  halitosis: 0.1
settled_by: [Chest X-ray, Swallow assessment]
treatments: [antibiotics, supportive]
