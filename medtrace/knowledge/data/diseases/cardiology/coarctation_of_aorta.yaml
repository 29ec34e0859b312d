# Model-written; not reviewed by a clinician.
name: Coarctation of the aorta
synonyms: [Aortic coarctation, Postductal coarctation, Preductal coarctation]
icd10cm: Q25.1
urgency: urgent
department: cardiology
summary: >-
  A child or young adult, sometimes with Turner syndrome or a bicuspid valve, has hypertension in the arms with
  headaches, nosebleeds, cold feet and leg pain on exercise. Femoral pulses are weak and delayed, leg pressure is low,
  and a murmur is heard between the scapulae. X-ray shows rib notching and a figure 3 sign. Newborns present in shock
  when the duct closes.
per_100k: 1
age: {newborn: 1, infant: 0.25, child: 0.08, teen: 0.06, young: 0.02, middle: 0.003, old: 0}
female_share: 0.38
course: [days, months, years]
findings:
  radiofemoral_delay: 0.8
  weak_femoral_pulses: 0.8
  raised_blood_pressure: 0.6
  hypertension: 0.35
  unequal_pulses: 0.35
  interscapular_murmur: 0.4
  systolic_murmur: 0.65
  rib_notching: 0.55
  headache: 0.25
  epistaxis: 0.1
  intermittent_claudication: 0.22
  cold_pale_limb: 0.15
  bicuspid_aortic_valve: 0.4
  ejection_click: 0.2
  dx.turner_syndrome: 0.1
  webbed_neck: 0.08
  ecg.hypertrophy_pattern: 0.4
  differential_cyanosis: 0.12
  poor_feeding: 0.25
  respiratory_distress: 0.22
  metabolic_acidosis: 0.12
  cxr.cardiomegaly: 0.3
settled_by: [Four-limb blood pressure, Echocardiography, CT or MR angiography]
treatments: [surgery, interventional, medication]
