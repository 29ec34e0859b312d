# Model-written; not reviewed by a clinician.
name: Patent ductus arteriosus
synonyms: [Persistent ductus arteriosus, Patent arterial duct]
icd10cm: Q25.0
urgency: routine
department: cardiology
summary: >-
  A premature infant, or one exposed to rubella in utero, has a continuous machine-like murmur below the left clavicle
  with bounding pulses, wide pulse pressure and a hyperdynamic precordium. A large duct causes fast breathing, poor
  feeding and poor growth. Chest x-ray shows cardiomegaly with increased pulmonary markings. Echocardiography shows
  continuous flow from the aorta into the pulmonary artery.
per_100k: 3
age: {newborn: 1, infant: 0.35, child: 0.04, teen: 0.008, young: 0.003, middle: 0.001, old: 0}
female_share: 0.63
course: [days, weeks, months]
findings:
  continuous_murmur: 0.82
  left_upper_sternal_murmur: 0.6
  collapsing_pulse: 0.6
  hyperdynamic_precordium: 0.45
  ductal_flow: 0.92
  left_to_right_shunt: 0.55
  prematurity: 0.55
  low_birth_weight: 0.35
  tachypnoea: 0.45
  tachycardia: 0.4
  poor_feeding: 0.35
  sweating_with_feeds: 0.2
  failure_to_thrive: 0.25
  respiratory_distress: 0.3
  precordial_thrill: 0.15
  cxr.cardiomegaly: 0.4
  pulmonary_plethora: 0.45
  maternal_infection: 0.07
  differential_cyanosis: 0.04
  weak_femoral_pulses: 0.01
  dyspnoea: 0.35
settled_by: [Echocardiography]
treatments: [medication, interventional, surgery]
