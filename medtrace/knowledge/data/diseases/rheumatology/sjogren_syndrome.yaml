# Model-written; not reviewed by a clinician.
name: Sjögren syndrome
synonyms: [Sjogren's disease, Primary Sjogren syndrome, Secondary Sjogren syndrome, Sjogren's]
icd10cm: M35.00
urgency: routine
department: rheumatology
summary: >-
  A middle-aged woman has months of dry, gritty, burning eyes and a dry mouth, needing water to swallow dry food, with
  dental caries, vaginal dryness, fatigue and arthralgia. Both parotid glands may be enlarged. The Schirmer test shows
  reduced tearing. Anti-Ro and anti-La antibodies, antinuclear antibody and rheumatoid factor are present, and lip
  biopsy shows focal lymphocytic infiltration of salivary glands.
per_100k: 7
age: {newborn: 0, infant: 0, child: 0.005, teen: 0.04, young: 0.4, middle: 1, old: 0.7}
female_share: 0.92
course: [months, years]
findings:
  dry_eyes: 0.9
  dry_mouth: 0.92
  gritty_eye: 0.55
  parotid_swelling: 0.38
  poor_dentition: 0.38
  joint_pain: 0.52
  fatigue: 0.6
  vaginal_dryness: 0.25
  dyspareunia: 0.18
  dysphagia: 0.25
  dry_skin: 0.22
  raynaud_phenomenon: 0.18
  anti_ro_la: 0.75
  antinuclear_antibody: 0.78
  rheumatoid_factor: 0.5
  lymphocytic_sialadenitis: 0.8
  raised_esr: 0.55
  raised_igg: 0.4
  dx.rheumatoid_arthritis: 0.15
  red_eye: 0.2
settled_by: [Anti-Ro and anti-La antibodies, Schirmer test, Labial gland biopsy]
treatments: [medication, supportive]
