# Model-written; not reviewed by a clinician.
name: Seborrhoeic keratosis
synonyms: [Seborrheic keratosis, Seborrheic wart, Senile wart, Basal cell papilloma]
icd10cm: L82.1
urgency: routine
department: dermatology
summary: >-
  An older adult has one or many sharply demarcated, tan to black, waxy or warty papules and plaques on the trunk or
  face that look stuck on. They have grown slowly over years and may itch or catch on clothing. The surface is greasy
  with small keratin plugs. Biopsy shows a flat-based proliferation of basaloid keratinocytes with horn cysts.
per_100k: 500
age: {newborn: 0, infant: 0, child: 0.002, teen: 0.005, young: 0.06, middle: 0.45, old: 1}
female_share: 0.5
course: [months, years]
findings:
  stuck_on_lesion: 0.85
  pigmented_lesion: 0.72
  verrucous_lesion: 0.42
  well_demarcated_lesion: 0.55
  truncal_rash: 0.48
  papules: 0.45
  skin_plaques: 0.4
  face_lesion_site: 0.28
  itching: 0.25
  horn_cysts: 0.8
  changing_skin_lesion: 0.22
  atypical_melanocytes: 0.01
settled_by: [Clinical diagnosis with dermoscopy]
treatments: [observation, interventional]
